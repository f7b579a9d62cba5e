import { memo, type ReactElement } from 'react';
import { Section } from '../../../inspector/section';
import { StrengthChart } from '../../../inspector/strength-chart';
import { Outcome } from '../outcome/outcome';
import type { RecordProps } from '../presentation';
import { PRESENTATIONS } from '../presentations';

/** Memoised, so that typing in the lab does not render a whole battle again at every key. */
export const Inspector = memo(function Inspector({ record }: RecordProps): ReactElement {
  const { Working, chart } = PRESENTATIONS[record.battle.resolver];
  return (
    <>
      <Outcome record={record} />
      {!record.withheld && (
        <Section title="Strength of the armies">
          <StrengthChart
            strengths={chart.strengthsOf(record)}
            banners={record.banners}
            troops={chart.troops}
            step={chart.step}
          />
        </Section>
      )}
      <Working record={record} />
    </>
  );
});
