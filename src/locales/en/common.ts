import { defineMessages } from '../catalogue';

export const commonMessages = defineMessages('common', {
  number: '{value, number}',
  clockSeconds: '{seconds, number, ::.0}\u00a0s',
  seconds: '{seconds, number}\u00a0s',
  minutes: '{minutes, number}\u00a0min',
  hours: '{hours, number}\u00a0h',
  days: '{days, number}\u00a0d',
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  loading: 'Loading…',
  partFailed: 'This part of the page could not be shown. Your work is safe.',
  tryAgain: 'Try again',
  reload: 'Reload the page',
});
