import { defineMessages } from '../catalogue';

export const timelineMessages = defineMessages('timeline', {
  timeline: 'Timeline',
  playhead: 'Playhead',
  play: 'Play',
  pause: 'Pause',
  replay: 'Play again',
  speed: '{speed, number}×',
  speedLabel: 'Speed: {speed, number}×',
  clock: '{now} / {end}',
  clockOpenEnded: '{now} / …',
  skipping: 'Skipping {duration} of quiet',
  squeezed: '{duration} in which nothing happens',

  'step.wait': 'wait {duration}',
  'step.failNode': '{node} fails',
  'step.recoverNode': '{node} returns',
  'step.addNodes': '{count, plural, one {add a node} other {add # nodes}}',
  'step.load': '{rate, number} requests/s',
  marker: 'Step at {time}: {label}',
  failedMarker: 'Failed step at {time}: {label}',
  steps: '{count, plural, one {# step} other {# steps}}',
  startsAt: 'Starts at (s)',
  neverStarts: 'It never starts, because the step before it never ends.',
  deleteStep: 'Delete step',
  dragHint: 'Drag the marker, or use the arrow keys, to move it.',
});
