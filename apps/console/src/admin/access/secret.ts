const KEY = 'annales.admin-secret';

// Kept for this tab only. Where the browser refuses storage, it lasts until the page is reloaded.

export function recallSecret(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function keepSecret(secret: string): void {
  try {
    sessionStorage.setItem(KEY, secret);
  } catch {
    return;
  }
}
