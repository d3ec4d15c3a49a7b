import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './fixtures';
import { chooseFile, entry, expectPassed, goToTask, lessonPanel, openLessons, setExactly } from './lessonsPage';
import { button, charts, openPaused, playhead, stage, why } from './playground';

const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const CLASS_PLAN = /^#v\d\S+$/m.exec(read('docs/teaching.md'))?.[0] ?? '';
const SAMPLE = read('src/lessons/file/samples/version-1.yaml');

for (const colorScheme of ['light', 'dark'] as const) {
  test(`presenter mode has large type, chosen parts and a clicker (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 1920, height: 1080 });
    await openPaused(page);
    await button(page, 'Present').click();
    await expect(charts(page)).toBeVisible();
    await expect(page.getByRole('slider', { name: 'maxSurge' })).toBeHidden();
    expect(
      await page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize)),
    ).toBeGreaterThan(22);

    await page.keyboard.press('ArrowRight');
    await expect(why(page)).toContainText(/At 5\.\d\ss/);
    await page.getByRole('switch', { name: 'Hide the future' }).check();
    await expect(charts(page)).toContainText('?');
    await expectAccessible(page);

    await button(page, 'Show').click();
    await page.getByRole('menuitemradio', { name: 'Terminal' }).click();
    await page.getByRole('textbox', { name: /^Terminal input/ }).press('PageUp');
    await expect(playhead(page)).toHaveAttribute('aria-valuenow', '0');
    await button(page, 'Show').press('Escape');
    await expect(page.getByRole('slider', { name: 'maxSurge' })).toBeVisible();
    await button(page, 'Present').click();
    await expect(button(page, 'Show')).toBeVisible();
    await expect(charts(page)).toBeVisible();
  });

  test(`a teacher writes a lesson, records its solution and shares it (${colorScheme})`, async ({ page, context }) => {
    await page.emulateMedia({ colorScheme });
    await openLessons(page);
    await button(page, 'Make a lesson from my scenario').click();
    await page.getByLabel('Title').fill('Never below ten');
    await page.getByRole('switch', { name: 'Ask for a prediction' }).check();
    await page.getByLabel('Question', { exact: true }).fill('Do requests fail?');
    await expect(page.getByRole('group', { name: 'Choice 1' })).toContainText('Right');
    await page.getByRole('switch', { name: 'Set a task' }).check();
    await expect(page.getByText('The goals are met without doing anything.')).toBeVisible();
    await page.getByRole('checkbox', { name: 'maxUnavailable' }).check();
    const goal = page.getByRole('group', { name: 'Goal 1' });
    await goal.getByLabel('Measure').selectOption('minAvailable');
    await goal.getByLabel('Value').fill('many');
    await expect(page.getByRole('main').getByRole('alert')).toContainText('task.goals[0].atLeast');
    await goal.getByLabel('Value').fill('10');
    await expect(goal).toContainText('Untouched: 8');
    await expectAccessible(page);

    await button(page, 'Try it').click();
    await goToTask(page);
    await setExactly(page, 'maxUnavailable', '0');
    await button(page, 'Record this as the solution').click();
    await expect(page.getByText('The recorded solution meets the goals.')).toBeVisible();

    await button(page, 'Share…').click();
    const field = page.getByRole('dialog').getByRole('textbox', { name: 'Link', exact: true });
    await expect(field).toHaveValue(/#v1\./);
    const pupil = await context.newPage();
    await pupil.goto(await field.inputValue());
    await expect(pupil.getByRole('heading', { name: 'Never below ten' })).toBeVisible();
    await goToTask(pupil);
    await button(pupil, 'Show the solution').click();
    await button(pupil, 'Apply the solution').click();
    await expectPassed(pupil);
  });
}

test('the class plan is one link, and a course can be put in another order', async ({ page }) => {
  await page.goto(`./${CLASS_PLAN}`);
  await expect(page.getByRole('heading', { name: 'Rollouts in 60 minutes' })).toBeVisible();
  await entry(page, 'A bad image').click();
  await expect(lessonPanel(page)).toContainText('6 of 7');

  await lessonPanel(page).getByRole('button', { name: 'Lessons' }).click();
  await button(page, 'All lessons').click();
  await button(page, 'Put a course together').click();
  await page.getByLabel('Add a lesson or drill').selectOption({ label: 'Recreate' });
  await button(page, 'Move Recreate up').click();
  await button(page, 'Remove How long it takes').click();
  await expectAccessible(page);
  await button(page, 'Open').click();
  await expect(page.getByRole('main').getByRole('listitem').nth(5)).toContainText('Recreate');
});

test('a lesson file opens, its Markdown stays text, and a faulty one names its line', async ({ page }) => {
  await openLessons(page);
  const open = button(page, 'Open a lesson file…');
  await chooseFile(page, open, 'a.yaml', SAMPLE.replace('hints:', 'tips:'));
  await expect(page.getByText('Line 16: A lesson has no field “task.tips”.').first()).toBeVisible();

  const text = '**bold** <b id="html">tag</b> [link](javascript:void(0)) ![caption](./picture.png)';
  await chooseFile(page, open, 'a.yaml', SAMPLE.replace(/^text: .*/m, `text: '${text}'`));
  await expect(lessonPanel(page)).toContainText('bold <b id="html">tag</b> link caption');
  await expect(lessonPanel(page).locator('#html, a, img')).toHaveCount(0);
});

test('a course plays in an embed, which stores nothing', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await page.goto(`./?embed${CLASS_PLAN}`);
  await expect(stage(page)).toContainText('3 of 3');
  await goToTask(page);
  await setExactly(page, 'replicas', '4');
  await button(page, 'Next: A first rolling update').click();
  await expect(lessonPanel(page)).toContainText('2 of 7');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
