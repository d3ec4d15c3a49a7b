import { EditorPage, SHOP } from './editorPage';
import { expect, test } from './fixtures';
import { button, charts, chooseScenario, openPaused, seek, stage } from './playground';
import { blockStorage, fillStorage } from './storage';
import { workerNamed } from './workers';

test('work survives a reload', async ({ page }) => {
  await openPaused(page);
  await chooseScenario(page, 'Recreate');
  await seek(page, 1);
  await button(page, 'Pause rollout').click();
  const marker = page.getByRole('button', { name: /^Step at 1\.0/ });
  await expect(marker).toBeVisible();
  await page.reload();
  await expect(button(page, 'Scenario: Recreate')).toBeVisible();
  await expect(marker).toBeVisible();
});

test('with storage blocked the page says that nothing is saved, and a draft can still be played', async ({ page }) => {
  await blockStorage(page);
  const editor = new EditorPage(page);
  await editor.open();
  await editor.retype(6, 'replicas: 7 # mine');
  await expect(page.getByText('storage is blocked or full').first()).toBeVisible();
  await editor.button('Replay').click();
  await expect(stage(page)).toContainText('7 of 7');
  await expect(editor.lines).toContainText('# mine');
});

test('a worker that dies is replaced, and the scenario is not lost', async ({ page }) => {
  await openPaused(page);
  await chooseScenario(page, 'Recreate');
  await seek(page, 0);
  const worker = await workerNamed(page, 'engine');
  await worker.evaluate(() => void setTimeout(close));
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
  await expect(stage(page)).toContainText('Recreate never surges');
});

test('a part that fails to load leaves the rest working', async ({ page }) => {
  await page.route('**/Charts-*.js', (route) => route.abort());
  await openPaused(page);
  await expect(page.getByText('This part of the page could not be shown')).toBeVisible();
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
});

test('a view that fails to load says so, and Play still has the draft', async ({ page }) => {
  await page.route('**/LessonsView-*.js', (route) => route.abort());
  const editor = new EditorPage(page);
  await editor.open();
  await editor.retype(6, 'replicas: 7 # mine');
  await page.getByRole('navigation').getByRole('button', { name: 'Lessons' }).click();
  await expect(page.getByText('This part of the page could not be shown')).toBeVisible();
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  await editor.button('Replay').click();
  await expect(stage(page)).toContainText('7 of 7');
});

test('saved work that the cluster would refuse opens with its reason, and can be mended', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.enter('replicas', '7');
  await editor.enter('maxSurge', '0');
  await editor.enter('maxUnavailable', '0');
  const reason = page.getByText(/may not be 0 when/).first();
  await expect(reason).toBeVisible();
  await page.reload();
  await expect(reason).toBeVisible();
  await editor.enter('maxSurge', '1');
  await expect(stage(page)).toContainText('of 7');
});

test('a reload comes back to the open tab, and to the draft in another', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.retype(6, 'replicas: 7 # mine');
  await editor.drop('shop.yaml', SHOP, 'save');
  await expect(editor.lines).toContainText('shop:2.0');
  await page.reload();
  await expect(editor.lines).toContainText('shop:2.0');
  await page.getByRole('tab', { name: /^web\.yaml/ }).click();
  await page.reload();
  await expect(editor.lines).toContainText('# mine');
});

test('a draft outlives the worker, and can still be played', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.retype(6, 'replicas: 7 # mine');
  await (await workerNamed(page, 'engine')).evaluate(() => void setTimeout(close));
  await editor.button('Replay').click();
  await expect(stage(page)).toContainText('7 of 7');
  await expect(editor.lines).toContainText('# mine');
});

test('when storage fills up the page says so, and a reload has what was saved before', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.retype(6, 'replicas: 7 # mine');
  await page.waitForFunction(() => Object.values(localStorage).join().includes('# mine'));
  await fillStorage(page);
  await editor.retype(6, 'replicas: 7 # mine, and a good deal more');
  await expect(page.getByText('storage is blocked or full')).toBeVisible();
  await expect(editor.lines).toContainText('a good deal more');
  await page.reload();
  await expect(editor.lines).toContainText('# mine');
});

test('saved work that cannot run leaves a working page, and its text in a file', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.enter('replicas', '7');
  await page.waitForFunction(() => Object.values(localStorage).join().includes('replicas: 7'));
  await page.addInitScript(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, String(text).replaceAll('"version":1,"title"', '"version":99,"title"'));
  });
  await page.reload();
  await page.getByRole('tab', { name: /^rescued\.yaml/ }).click();
  await expect(editor.lines).toContainText('replicas: 7');
  await expect(charts(page)).toContainText('fewest available');
});

test('when the editor fails to load, a plain one has the draft, and no work is lost', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.retype(6, 'replicas: 7 # mine');
  await page.route('**/MonacoEditor-*.js', (route) => route.abort());
  await page.reload();
  const plain = page.getByRole('textbox', { name: /YAML editor/ });
  await expect(plain).toHaveValue(/# mine/);
  await plain.fill((await plain.inputValue()).replace('# mine', '# still mine'));
  await page.unrouteAll();
  await page.reload();
  await expect(editor.lines).toContainText('# still mine');
});
