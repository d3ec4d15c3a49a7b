import { defineMessages } from '../catalogue';

export const exportMessages = defineMessages('export', {
  preview: 'The picture that is saved',
  width: 'Width',
  'width.post': 'For a post',
  'width.slide': 'For a slide',
  picture: 'The picture',
  still: 'This moment',
  stillHelp: 'As it is at the playhead, in the page’s theme. The SVG has real shapes and text.',
  film: 'The whole run',
  length: 'Length',
  sharp: 'Twice the pixels',
  figures: 'The figures',
  figuresHelp: 'One row for each change, for a spreadsheet.',
  save: 'Save as {format}',
  progress: 'Making the {format}: {share, number, percent}',
  saved: 'Saved {name} ({kilobytes, number} kB).',
  failed: 'The {format} could not be made. {reason}',
  noVideo: 'This browser cannot write video here. Save a GIF instead.',
  seconds: 'seconds',
  requests: 'requests a second: {name}',
});
