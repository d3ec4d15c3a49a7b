import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './fixtures';
import { chooseFile, entry, expectPassed, goToTask, lessonPanel, openLessons, setExactly } from './lessonsPage';
import { button, charts, playhead, stage } from './playground';
import { blockStorage } from './storage';
import { TerminalPage } from './terminalPage';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`a lesson goes predict, watch, fix, and is accessible (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openLessons(page);
    await expectAccessible(page);
    await entry(page, 'Percentages and rounding').click();

    await page.getByRole('radio', { name: '12' }).check();
    await expect(stage(page)).toContainText('10 of 10');
    await expect(stage(page).getByText('ceiling')).toBeHidden();
    await expect(charts(page)).toBeHidden();
    await expect(playhead(page)).toBeHidden();
    await expectAccessible(page);

    await button(page, 'Lock in and watch').click();
    await button(page, 'Previous decision').click();
    await expect(charts(page)).toContainText('?');
    await button(page, 'Skip to the result').click();
    await expect(lessonPanel(page)).toContainText(/Not quite.*The answer: 13/);
    await expectAccessible(page);

    await button(page, 'Now fix it').click();
    await expect(page.getByRole('list', { name: 'Goals' })).toContainText('Not met: Never more than 10 Podsnow 13');
    await expect(page.getByRole('slider', { name: 'replicas' })).toBeHidden();
    await button(page, 'Show a hint').click();
    await setExactly(page, 'maxSurge', '0');
    await setExactly(page, 'maxUnavailable', '10%');
    await expectPassed(page);
    await button(page, 'Previous decision').click();
    await expectAccessible(page);
    await button(page, 'Next: How long it takes').click();
    await expect(lessonPanel(page)).toContainText('6 of 22');
    await expect(stage(page)).toContainText('8 of 8');
  });

  test(`a drill is handed in once, and is accessible (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openLessons(page);
    await entry(page, 'A stuck rollout').click();
    await page.getByLabel('Paper number').fill('1');
    await expectAccessible(page);
    await button(page, 'Start the clock').click();
    await expect(page.getByRole('timer')).toHaveText(/^[56]:\d\d$/);
    await expect(stage(page)).toBeHidden();
    await button(page, 'Finish and check').click();
    await expect(lessonPanel(page)).toContainText('1 of 3 checks passed');
    await expectAccessible(page);
    const solution = await lessonPanel(page).locator('pre').innerText();

    await button(page, 'Same paper again').click();
    await new TerminalPage(page).run(solution.trim(), /resumed/);
    await button(page, 'Finish and check').click();
    await expect(lessonPanel(page)).toContainText('3 of 3 checks passed');
    await lessonPanel(page).getByRole('button', { name: 'Lessons' }).click();
    await expect(entry(page, 'A stuck rollout')).toContainText('3 of 3 in');
  });
}

test('kubectl solves a lesson, a dodge does not, and the saved work is left alone', async ({ page }) => {
  await openLessons(page);
  await entry(page, 'A bad image').click();
  await goToTask(page);
  const terminal = new TerminalPage(page);
  await terminal.run('kubectl rollout status deploy/web; echo $?', /exceeded its progress deadline\n1/);
  await terminal.run('kubectl scale deploy/web --replicas=3', /scaled/);
  await expect(lessonPanel(page).getByRole('alert')).toContainText('Keep the number of replicas');
  await lessonPanel(page).getByRole('button', { name: 'Reset' }).click();
  await expect(lessonPanel(page).getByRole('alert')).toBeHidden();
  await terminal.run('kubectl rollout undo deploy/web', /rolled back/);
  await expectPassed(page);

  await button(page, 'Play').first().click();
  await expect(stage(page)).toContainText('of 10');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('nginx:1.82');
  await page.getByRole('navigation').getByRole('button', { name: 'Lessons' }).click();
  await expectPassed(page);
});

test('progress survives a reload, and moves by file', async ({ page }) => {
  await openLessons(page);
  await button(page, 'Start').click();
  await goToTask(page);
  for (const name of ['Show a hint', 'Show another hint', 'Show the solution', 'Apply the solution'])
    await button(page, name).click();
  await expectPassed(page);
  await page.reload();
  await expectPassed(page);
  await lessonPanel(page).getByRole('button', { name: 'Lessons' }).click();
  await expect(entry(page, 'Deployment, ReplicaSet, Pod')).toContainText('Done with the solution');

  const choose = async (name: string) => {
    await button(page, 'Progress').click();
    return page.getByRole('menuitem', { name });
  };
  const saving = page.waitForEvent('download');
  await (await choose('Export')).click();
  const file = await readFile(await (await saving).path(), 'utf8');
  await (await choose('Start over')).click();
  await expect(page.getByText('0 of 22 done')).toBeVisible();
  await chooseFile(page, await choose('Import'), 'notes.json', '{"progress": "none"}');
  await expect(page.getByText('notes.json is not a progress file').first()).toBeVisible();
  await chooseFile(page, await choose('Import'), 'mine.json', file);
  await expect(page.getByText('1 of 22 done')).toBeVisible();
});

test('with storage blocked, lessons work and say that progress is not kept', async ({ page }) => {
  await blockStorage(page);
  await openLessons(page);
  await entry(page, 'Running is not Ready').click();
  await goToTask(page);
  await page.getByRole('switch', { name: 'readinessProbe' }).check();
  await expectPassed(page);
  await lessonPanel(page).getByRole('button', { name: 'Lessons' }).click();
  await expect(page.getByText('1 of 22 done')).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Export your progress');
});
