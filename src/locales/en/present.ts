import { defineMessages } from '../catalogue';

export const presentMessages = defineMessages('present', {
  present: 'Present',
  bar: 'Presenter',
  keys: '← → or a clicker: step by decision',
  show: 'Show',
  'part.why': 'Why',
  'part.charts': 'Charts',
  'part.buttons': 'Buttons',
  'part.controls': 'Sliders',
  'part.editor': 'Editor',
  'part.terminal': 'Terminal',
  larger: 'Larger type',
  smaller: 'Smaller type',
  fullScreen: 'Full screen',
  exit: 'Stop presenting',
});
