import { describe, expect, test } from 'vitest';
import { drillMessages } from '../../locales/en/drills';
import { DRILL_IDS, type DrillId } from '../course/ids';
import { LESSON_API } from '../lessonApi';
import { attempt, typed } from '../testing';
import { drawDrill, LARGEST_SEED } from './drills';
import { Paper } from './parts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 1234, LARGEST_SEED];

describe.each(DRILL_IDS)('%s', (id) => {
  test.each(SEEDS)('paper %i fails untouched and passes with its solution', (seed) => {
    const { value, problems } = LESSON_API.survey(drawDrill(id, seed));
    expect(problems).toBeUndefined();
    expect(value?.untouched).toMatchObject({ passed: false, dodges: [] });
    expect(value?.solved?.passes).toBe(true);
  });

  test('is the same for a seed, and differs between seeds', () => {
    expect(drawDrill(id, 7)).toEqual(drawDrill(id, 7));
    expect(new Set(SEEDS.map((seed) => drawDrill(id, seed).task?.text)).size).toBeGreaterThan(SEEDS.length / 2);
  });
});

test('those seeds draw every hidden fault', () => {
  const drawn = DRILL_IDS.flatMap((id) => SEEDS.map((seed) => drawDrill(id, seed).task?.solution?.text));
  const faults = Object.entries(drillMessages.english).flatMap(([key, text]) =>
    key.includes('.solution.') ? text : [],
  );
  expect(drawn).toEqual(expect.arrayContaining(faults));
});

const PAPER = new Paper(6);
const DODGES: { id: DrillId; by: string; line: string }[] = [
  { id: 'drill-stuck', by: 'undoing the rollout', line: `rollout undo deploy/${PAPER.name}` },
  { id: 'drill-stuck', by: 'scaling to zero', line: `scale deploy/${PAPER.name} --replicas=0` },
  {
    id: 'drill-stuck',
    by: 'removing the probe',
    line: `patch deploy/${PAPER.name} --type=json -p [{"op":"remove","path":"/spec/template/spec/containers/0/readinessProbe"}]`,
  },
  { id: 'drill-rollback', by: 'going back one', line: `rollout undo deploy/${PAPER.name}` },
  { id: 'drill-rollback', by: 'going back to the start', line: `rollout undo deploy/${PAPER.name} --to-revision=1` },
  { id: 'drill-service', by: 'deleting the Deployment', line: `delete deploy ${PAPER.name}` },
];

test.each(DODGES)('$id does not pass by $by', async ({ id, line }) => {
  const drill = drawDrill(id, PAPER.seed);
  const untouched = await attempt(drill);
  const grade = await attempt(drill, typed(200, PAPER.kubectl(line)));
  expect(grade.passed).toBe(false);
  expect(grade).not.toEqual(untouched);
});

test('a Service may be repaired by making it anew', async () => {
  const drill = drawDrill('drill-service', 1);
  const paper = new Paper(1);
  const port = /port (\d+)/.exec(drill.task?.text ?? '')?.[1];
  const steps = [
    paper.kubectl(`delete service ${paper.name}`),
    paper.kubectl(`expose deploy/${paper.name} --port=80 --target-port=${port}`),
  ];
  expect(await attempt(drill, typed(60, ...steps))).toMatchObject({ passed: true });
});
