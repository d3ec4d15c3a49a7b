import { defineMessages } from '../catalogue';

export const embedMessages = defineMessages('embed', {
  open: 'Open in the playground',
  blocked: 'This page lets no new tab open from here. Copy this address into one:',
  settings: 'Settings',
  unfetched: 'The file {name} could not be fetched.',
  'ship.slow': 'Ship a slow starter',
  'ship.missing': 'Ship a missing image',
  'ship.neverReady': 'Ship one that is never Ready',
  'ship.crashing': 'Ship one that crashes',
  'ship.erroring': 'Ship one that serves errors',
});
