import { advise, type Campaign } from '@annales/rome';

addEventListener('message', ({ data: campaign }: MessageEvent<Campaign>) => {
  postMessage(advise(campaign, campaign.active));
});
