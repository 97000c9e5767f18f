import type { Reporter, TestModule, TestRunEndReason, Vitest } from 'vitest/node';

declare module 'vitest' {
  interface TaskMeta {
    /** Set by `record.ts`. */
    unreached?: string[];
  }
}

/** Fails a run of all the unit tests if there is a command whose success none of them reached. */
export class EveryCommandSucceeds implements Reporter {
  #vitest!: Vitest;

  onInit(vitest: Vitest): void {
    this.#vitest = vitest;
  }

  async onTestRunEnd(
    modules: readonly TestModule[],
    _errors: unknown,
    outcome: TestRunEndReason,
  ): Promise<void> {
    const { config, logger } = this.#vitest;
    const ran = modules.filter(isUnit);
    if (outcome !== 'passed' || ran.length === 0 || config.testNamePattern) return;
    if (ran.length < (await this.#vitest.globTestSpecifications()).filter(isUnit).length) return;

    const lists = ran.map((module) => module.meta().unreached).filter((list) => list !== undefined);
    const unreached = lists.reduce((left, list) => left.filter((type) => list.includes(type)));
    if (unreached.length === 0) return;

    logger.error(`No test gets these commands to succeed: ${unreached.join(', ')}`);
    process.exitCode = 1;
  }
}

function isUnit({ project }: Pick<TestModule, 'project'>): boolean {
  return project.name === 'unit';
}
