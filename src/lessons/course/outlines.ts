import type { LessonId } from './ids';
import { autoscaler } from './lessons/autoscaler';
import { badImage } from './lessons/badImage';
import { blueGreen } from './lessons/blueGreen';
import { budgets } from './lessons/budgets';
import { duration } from './lessons/duration';
import { floorAndCeiling } from './lessons/floorAndCeiling';
import { jobs } from './lessons/jobs';
import { labels } from './lessons/labels';
import { liveness } from './lessons/liveness';
import { midRollout } from './lessons/midRollout';
import { minReady } from './lessons/minReady';
import { noRoom } from './lessons/noRoom';
import { pause } from './lessons/pause';
import { percentages } from './lessons/percentages';
import { preStop } from './lessons/preStop';
import { readiness } from './lessons/readiness';
import { recreate } from './lessons/recreate';
import { selfHealing } from './lessons/selfHealing';
import { sets } from './lessons/sets';
import { terminating } from './lessons/terminating';
import { triggers } from './lessons/triggers';
import { undo } from './lessons/undo';
import type { Outline } from './parts';

export const OUTLINES: Record<LessonId, Outline> = {
  'self-healing': selfHealing,
  triggers,
  labels,
  'floor-and-ceiling': floorAndCeiling,
  percentages,
  duration,
  recreate,
  readiness,
  'pre-stop': preStop,
  'min-ready': minReady,
  'bad-image': badImage,
  undo,
  pause,
  'no-room': noRoom,
  terminating,
  'mid-rollout': midRollout,
  liveness,
  budgets,
  'blue-green': blueGreen,
  sets,
  jobs,
  autoscaler,
};
