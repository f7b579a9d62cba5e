import { useEffect } from 'react';

/** Where the keyboard goes when nothing nearer is left: a panel's heading, or else the map. */
const HAVENS = ['main h2[tabindex]', 'main [tabindex="0"]'];

/** If nothing has the focus, gives it to the first of these that can take it. */
export function restoreFocus(nearest: readonly (Element | null)[]): void {
  for (const element of [...nearest, ...HAVENS.map((haven) => document.querySelector(haven))]) {
    if (document.activeElement !== document.body) return;
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  }
}

function focusableAround(element: Element): Element[] {
  const outer = element.parentElement?.closest('[tabindex]');
  return outer ? [outer, ...focusableAround(outer)] : [];
}

/** Many a control goes once it has been used. The keyboard then stays in whatever held it. */
export function useKeptFocus(): void {
  useEffect(() => {
    let held: { control: Element; around: Element[] } | undefined;
    function remember({ target }: FocusEvent): void {
      // A dialog hands the focus back itself.
      const isOnPage = target instanceof Element && !target.closest('[role="dialog"], [role="menu"]');
      held = isOnPage ? { control: target, around: focusableAround(target) } : undefined;
    }
    const observer = new MutationObserver(() => {
      if (held && !held.control.isConnected) restoreFocus(held.around);
    });
    document.addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
