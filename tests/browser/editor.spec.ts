import { EditorPage, SHOP } from './editorPage';
import { test as base, expect, expectAccessible } from './fixtures';

const test = base.extend<{ editor: EditorPage }>({
  editor: async ({ page }, run) => {
    const editor = new EditorPage(page);
    await editor.open();
    await run(editor);
  },
});

const REPLICAS_LINE = 6;
const SURGE_LINE = 9;
const IMAGE_LINE = 19;

test('explains a field on hover, and completes fields and their values', async ({ page, editor }) => {
  await editor.lines.getByText('maxSurge').hover();
  await expect(page.getByText('may exist during a rollout: the ceiling')).toBeVisible();

  const chosen = page.locator('.suggest-widget.visible .focused');
  await editor.goToLine(7);
  await editor.press('Enter', 't', 'y');
  await expect(chosen).toContainText('type');
  await editor.press('Tab');
  await expect(chosen).toContainText('Recreate');
  await editor.press('Tab');
  await expect(editor.lines).toContainText('type: Recreate');
  await expect(editor.findings).toContainText('takes no rollingUpdate settings');
});

test('marks a misspelt field, keeps the run, and has a quick fix', async ({ page, editor }) => {
  const totals = await editor.totals.textContent();
  await editor.retype(REPLICAS_LINE, 'replcas: 4');
  await expect(editor.findings).toContainText('Line 6 There is no field “replcas” here. Did you mean “replicas”?');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expect(editor.button('Replay')).toBeDisabled();
  await expect(editor.button('Apply now')).toBeDisabled();
  await expect(editor.totals).toHaveText(totals ?? '');
  await expectAccessible(page);

  await editor.press('ControlOrMeta+.');
  await expect(page.getByText('Change to “replicas”')).toBeVisible();
  await editor.press('Enter');
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
  await expect(editor.number('replicas')).toHaveValue('4');
});

test('a new image suggests Apply now, which adds a step and a version', async ({ page, editor }) => {
  await editor.retype(IMAGE_LINE, 'image: nginx:2.0');
  await expect(editor.findings).toContainText('starts a rollout');
  await expect(editor.findings).toContainText('nginx:1.27 → nginx:2.0');
  await expect(editor.button('Apply now')).toHaveAttribute('data-variant', 'primary');
  await editor.button('Apply now').click();
  await expect(editor.markers).toHaveCount(2);
  await expect(page.getByText('As applied at')).toBeVisible();
  await page.getByRole('tab', { name: 'web.yaml' }).first().click();
  await expect(editor.lines).toContainText('image: nginx:1.27');
});

test('a new maxSurge moves its slider and suggests Replay, which adds no step', async ({ editor }) => {
  await editor.retype(SURGE_LINE, 'maxSurge: 100%');
  await expect(editor.slider('maxSurge')).toHaveAttribute('aria-valuetext', '100%');
  await expect(editor.button('Replay')).toHaveAttribute('data-variant', 'primary');
  await editor.press('ControlOrMeta+Enter');
  await expect(editor.totals).toContainText('Terminating20');
  await expect(editor.markers).toHaveCount(1);
  await expect(editor.button('Replay')).toBeDisabled();
});

test('marks what differs from the live object, and loads that', async ({ page, editor }) => {
  await editor.slider('Playhead').press('End');
  await editor.goToLine(IMAGE_LINE);
  await expect(editor.lines).toContainText('live: nginx:1.28');
  await editor.button('File actions').click();
  await page.getByRole('menuitem', { name: 'Load the live object' }).click();
  await expect(editor.findings).toContainText('would change nothing');
});

test('a draft survives a slider, another tab and a reload', async ({ page, editor }) => {
  await editor.retype(4, 'name: web # mine');
  await editor.enter('replicas', '7');
  await expect(editor.lines).toContainText('replicas: 7');
  await editor.button('New file').click();
  await expect(editor.lines).not.toContainText('# mine');
  await page.getByRole('tab', { name: 'web.yaml' }).click();
  await expect(editor.lines).toContainText('# mine');
  await page.reload();
  await page.getByRole('tab', { name: 'web.yaml' }).click();
  await expect(editor.lines).toContainText('# mine');
  await expect(editor.lines).toContainText('replicas: 7');
});

test('a manifest pasted over the text starts a story, which can be undone', async ({ page, editor }) => {
  await editor.pasteOverAll(SHOP);
  await expect(page.locator('main')).toContainText('shop:2.1');
  await expect(editor.number('replicas')).toHaveValue('3');
  await editor.press('ControlOrMeta+Z');
  await expect(editor.lines).toContainText('name: web');
  await expect(page.getByText('As it runs at 0 s')).toBeVisible();
});

test('a pasted fragment is merged as a draft, and brought into view', async ({ editor }) => {
  await editor.pasteOverAll('spec:\n  minReadySeconds: 12\n');
  await expect(editor.number('minReadySeconds')).toHaveValue(/^12/);
  await expect(editor.findings).toContainText('minReadySeconds not set → 12');
  await expect(editor.lines).toContainText('minReadySeconds: 12');
  await editor.goToLine(1);
  await expect(editor.lines).toContainText('# try 0');
});

test('a fragment that makes no sense where it lands is merged too', async ({ editor }) => {
  await editor.goToLine(1);
  await editor.paste('  strategy:\n    rollingUpdate:\n      maxSurge: 2\n');
  await expect(editor.lines).toContainText('maxSurge: 2 # try 0');
  await expect(editor.button('Replay')).toBeEnabled();
});

test('a new story sets a draft aside, and undo brings it back', async ({ page, editor }) => {
  await editor.retype(4, 'name: web # mine');
  await editor.drop('shop.yaml', SHOP);
  await expect(editor.lines).toContainText('name: shop');
  await editor.button('Only save the file').click();
  await expect(page.getByRole('tab', { name: 'shop.yaml', selected: true })).toBeVisible();
  await page.getByRole('tab', { name: 'web.yaml' }).click();
  await expect(editor.lines).toContainText('# mine');
});

test('a dropped file with a fault leaves the run, and opens once it is fixed', async ({ page, editor }) => {
  await editor.drop('shop.yaml', SHOP.replace('apps/v1', 'extensions/v1beta1').replaceAll('\n', '\r\n'));
  await expect(editor.findings).toContainText('Line 1 Deployment was removed from extensions/v1beta1. Use apps/v1.');
  await expect(page.locator('main')).toContainText('nginx:1.27');
  await editor.button('Fix').click();
  await expect(editor.button('Start a story')).toHaveAttribute('data-variant', 'primary');
  await editor.button('Start a story').click();
  await expect(page.locator('main')).toContainText('shop:2.0');
});

test('a file can be only saved, then renamed and deleted', async ({ page, editor }) => {
  await editor.drop('shop.yaml', SHOP, 'save');
  await expect(editor.findings).toContainText('deployment/shop created');
  await expect(page.locator('main')).not.toContainText('shop');
  await editor.button('File actions').click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await page.getByRole('textbox', { name: 'File name' }).fill('store.yaml');
  await editor.press('Enter');
  await expect(page.getByRole('tab', { name: 'store.yaml', selected: true })).toBeVisible();
  await editor.button('File actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByRole('tab', { name: 'store.yaml' })).toHaveCount(0);
});

test('Tab passes through the editor, and leaves it after Escape', async ({ page, editor }) => {
  const field = page.getByRole('textbox', { name: /YAML editor/ });
  await editor.button('File actions').focus();
  await editor.press('Tab');
  await expect(field).toBeFocused();
  await editor.press('Tab');
  await expect(field).not.toBeFocused();
  await editor.goToLine(REPLICAS_LINE);
  await editor.press('Tab');
  await expect(field).toBeFocused();
  await editor.press('Escape', 'Tab');
  await expect(field).not.toBeFocused();
});

base('a plain field does the work if Monaco does not load', async ({ page }) => {
  await page.route('**/MonacoEditor*.js', (route) => route.abort());
  await page.goto('./');
  const editor = new EditorPage(page);
  const draftOfWeb = SHOP.replaceAll('shop', 'web').replace('  replicas', '\treplicas');
  await page.getByRole('textbox', { name: /YAML editor/ }).fill(draftOfWeb);
  await expect(editor.findings).toContainText('Line 6 YAML is indented with spaces');
  await editor.button('Fix').click();
  await expect(editor.number('replicas')).toHaveValue('3');
});

test('a paste past the size limit is refused, and the text stays', async ({ page, editor }) => {
  await editor.pasteOverAll(`${SHOP}${'# padding\n'.repeat(210_000)}`);
  await expect(page.getByText(/shop\.yaml was not opened.*limit/)).toBeVisible();
  await expect(editor.lines).toContainText('name: web');
  await expect(editor.lines).not.toContainText('padding');
});
