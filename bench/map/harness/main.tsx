import './meters';

import { diceFromSeed } from '@annales/engine';
import { provincesOf, rome, type Campaign } from '@annales/rome';
import { useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import '../../../apps/console/src/frame/tokens.css';
import { CampaignMap } from '../../../apps/console/src/rome/map/campaign-map';

function openCampaign(): Campaign {
  const setup = {
    sides: ['romans'],
    options: { start: 'historical', resolver: 'quick', goal: 'drawn' },
  } as const;
  const events = rome.start(setup, diceFromSeed('map'));
  const campaign = events.reduce<Campaign | undefined>(
    (state, event) => rome.evolve(state, event),
    undefined,
  );
  if (!campaign) throw new Error('The campaign did not start.');
  return campaign;
}

function allRoman(campaign: Campaign): Campaign {
  const provinces = Object.values(campaign.provinces).map((province) => ({ ...province, owner: 'romans' }));
  return { ...campaign, provinces: Object.fromEntries(provinces.map((province) => [province.id, province])) };
}

/** A click hands the whole world to Rome. */
function Harness(): ReactElement {
  const [campaign, setCampaign] = useState(openCampaign);
  const focus = { key: 0, provinces: provincesOf(campaign, 'romans').map(({ id }) => id) };
  return <CampaignMap campaign={campaign} focus={focus} onSelect={() => setCampaign(allRoman)} />;
}

createRoot(document.getElementById('root') ?? document.body).render(<Harness />);
