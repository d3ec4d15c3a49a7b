import { KubectlError } from '../failure';

/** Printing every field of 10,000 Pods takes well under half of this. */
const MOST_STEPS = 5_000_000;

/** Nested ranges and unions multiply, so a short template could otherwise run for ever or fill the memory. */
export class WorkBudget {
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS)
      throw new KubectlError(`the playground's limit is ${MOST_STEPS.toLocaleString('en')} steps in one template`);
  }
}
