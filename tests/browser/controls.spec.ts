import { EditorPage, SHOP } from './editorPage';
import { expect, expectAccessible, test } from './fixtures';

test('the YAML and the totals follow a slider while it is still held', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.slider('maxSurge').hover();
  await page.mouse.down();
  await expect(editor.lines).toContainText('maxSurge: 50% # try 0');
  await page.mouse.move(1000, 200, { steps: 10 });
  await expect(editor.lines).toContainText('maxSurge: 100% # try 0');
  await expect(page.getByText('100% of 10, rounded up = 10 · at most 20 Pods')).toBeVisible();
  await expect(editor.totals).toContainText('Terminating20');
  await page.mouse.up();

  await page
    .getByRole('radiogroup', { name: /^maxSurge/ })
    .getByRole('radio', { name: 'Pods' })
    .check();
  await expect(editor.lines).toContainText('maxSurge: 10 # try 0');
});

test('a slider may rest on 0 and 0, and says why the API refuses that', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.slider('maxSurge').press('Home');
  await editor.slider('maxUnavailable').press('Home');
  await expect(page.getByText('The API refuses 0 and 0')).toBeVisible();
  await expect(editor.findings).toContainText('Line 10');
  await expect(editor.totals).toBeVisible();
  await editor.slider('maxUnavailable').press('ArrowRight');
  await expect(page.getByText('Both come to 0, so Kubernetes uses 1')).toBeVisible();
});

test('a typed value is neither clamped nor lost', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.enter('minReadySeconds', '123');
  await expect(editor.lines).toContainText('minReadySeconds: 123');
  await editor.enter('replicas', 'many');
  await expect(page.getByText('Type a number.')).toBeVisible();
  await expect(editor.number('replicas')).toHaveValue('many');
  await editor.enter('replicas', '10001');
  await expect(page.getByText('limit of 10,000 replicas').first()).toBeVisible();
});

test('says when a later step changes a field again', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.slider('Playhead').press('End');
  await editor.retype(6, 'replicas: 4');
  await editor.button('Apply now').click();
  await expect(page.locator('[data-setting=replicas]')).toContainText('changed again at');
});

test('a fault is for the newest version, and becomes a rule that can be removed', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await page.getByRole('tab', { name: 'App' }).click();
  await page.getByRole('switch', { name: 'Image is missing' }).check();
  await expect(editor.totals).toContainText('Stalls');
  await page.getByRole('button', { name: /^Rules for images/ }).click();
  await expectAccessible(page);
  await editor.button('Remove the rule for nginx:1.28').click();
  await expect(editor.totals).toContainText('rollout takes');
});

test('another kind brings sliders of its own', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.drop('db.yaml', SHOP.replace('Deployment', 'StatefulSet'));
  await editor.slider('partition').press('ArrowRight');
  await expect(editor.lines).toContainText('partition: 1');
  await expect(editor.slider('maxSurge')).toHaveCount(0);
});
