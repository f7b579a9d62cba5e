import type { ReactElement } from 'react';
import { Page } from '../frame/page';
import { Section } from '../frame/section';

export function Credits(): ReactElement {
  return (
    <Page title="Credits" subtitle="The hands that drew this atlas" size="narrow">
      <Section title="Emblems and icons" level={2}>
        <p>
          Emblems and icons from <a href="https://game-icons.net">Game-icons.net</a> by Lorc, Delapouite and
          others, <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
        </p>
      </Section>
      <Section title="The map" level={2}>
        <p>
          Coasts, lakes and rivers from <a href="https://www.naturalearthdata.com">Natural Earth</a>, and
          relief from NOAA ETOPO5. Both are in the public domain.
        </p>
      </Section>
      <Section title="Typefaces" level={2}>
        <p>
          Cinzel by Natanael Gama, IM Fell English by Igino Marini, and Source Sans 3 by Paul D. Hunt for
          Adobe, all under the <a href="https://openfontlicense.org">SIL OFL 1.1</a>.
        </p>
      </Section>
      <Section title="Annales" level={2}>
        <p>Free software, under the MIT licence.</p>
      </Section>
    </Page>
  );
}
