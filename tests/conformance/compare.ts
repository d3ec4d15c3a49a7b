/** Reduces a transcript to what is the same every time that a real cluster runs its script. */

/** The letters that Kubernetes makes names from. */
const RANDOM = '[bcdfghjklmnpqrstvwxz2456789]';

const MASKS: [varies: RegExp, mask: string][] = [
  // How many of these appear depends on timing.
  [/^waiting for .*\n/gim, ''],
  [new RegExp(`(?<=[a-z0-9]-|hash=)${RANDOM}{6,10}\\b`, 'g'), 'HASH'],
  [new RegExp(`(?<=\\w-)${RANDOM}{5}\\b`, 'g'), 'SUFFIX'],
  [/\d{4}-\d\d-\d\dT[\d:]+Z|\w{3}, \d\d \w{3} \d{4} [\d:]+ [+-]\d{4}/g, 'TIME'],
  [/(?<=uid: |resourceVersion: )\S+/g, 'ID'],
  [/\b10\.\d+\.\d+\.\d+\b/g, 'IP'],
  // A Pod goes back and forth between the two.
  [/ErrImagePull/g, 'ImagePullBackOff'],
];

function steadyBlock(block: string): string {
  const ageless = /\b(AGE|Age)\b/.test(block) ? block.replace(/(?<= )(\d+[smhd]){1,2}(?= |$)/gm, 'AGE') : block;
  // Columns are as wide as their generated names and ages, and rows are ordered by those names.
  const lines = ageless.split('\n').map((line) => line.replace(/(?<=\S)\s+/g, ' ').trimEnd());
  const hasRandomRows = lines.some((line) => /HASH|SUFFIX/.test(line) && !/^\s|: /.test(line));
  return (hasRandomRows ? lines.sort() : lines).join('\n');
}

export function steady(transcript: string): string {
  const commands = transcript.split(/^(?=\$ )/m).map((step) => {
    const [command = '', ...lines] = step.split('\n');
    const masked = MASKS.reduce((text, [varies, mask]) => text.replace(varies, mask), lines.join('\n'));
    return `${command}\n${masked.trim().split(/\n\n+/).map(steadyBlock).join('\n\n')}`;
  });
  return commands.join('\n');
}
