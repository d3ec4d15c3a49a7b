import { defineMessages } from '../catalogue';

export const linkMessages = defineMessages('links', {
  share: 'Share',
  cutOff: 'This link is cut off: its end is missing. Ask for it again, or copy all of it.',
  damaged: 'This link is damaged: part of it was changed on the way. Ask for it again.',
  newer: 'This link was made by a newer version of the playground. Reload the page to update it.',
  unfetched: 'This link could not be opened, because part of the playground did not load. Reload the page.',
  refused: 'This link could not be opened. {reason}',
  refusedFile: 'This could not be opened. {line, select, none {} other {Line {line}: }}{reason}',
  visiting: 'You came by a link. What you do here leaves your own saved work as it is.',
  keep: 'Keep this as my work',
  leave: 'Back to my work',
  kept: 'This is now your work. Any that you had before is under “My scenarios”, in the scenario menu.',
});
