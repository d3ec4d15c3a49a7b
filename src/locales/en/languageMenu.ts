import { defineMessages } from '../catalogue';

export const languageMenuMessages = defineMessages('languageMenu', {
  language: 'Language: {name}',
  modelMade: 'Translations are model-made',
  failed: 'That language could not be loaded. Check the connection and try again.',
});
