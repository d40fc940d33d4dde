// Gives a run of a test's steps its reset and its session, and notices when a session that tests share has ended.
import { type Credentials, required, type Step, type StorageState } from '@visual-uat/contracts';
import type { Course, Run, Stage } from '../stage.ts';
import { type Entrance, isRefusal, LOG_OUT, type LoggedIn, logIn, stillHolds } from './log-in.ts';
import { NotReady } from './not-ready.ts';
import { reset } from './reset.ts';
import { hasLostAny, movedTo, startingState } from './saved-session.ts';

type Walk = (state?: StorageState) => Promise<Run>;

/** Throws NotReady. */
export async function runLoggedIn(stage: Stage, { target, steps, memory: { side } }: Course, walk: Walk): Promise<Run> {
  await reset(stage, side, target);
  const [login] = target.logins ?? [];
  if (!login) return walk();
  const start = startingState(stage.secrets.read<Credentials>(login.credentialsSecret) ?? {}, stage.placeOf(target));
  if (!start) {
    const reason = `Its storageState has no cookie and no storage of ${new URL(target.url).host}, of the other side or of localhost.`;
    throw new NotReady(`The log-in failed on ${side}, so the test was not run.\n  ${reason}`);
  }
  if (login.steps.length === 0) return walk(start);

  const entrance = { stage, side, target, login, start };
  const stateOf = (loggedIn: LoggedIn): StorageState => movedTo(loggedIn.state, loggedIn.target, target.url);
  const walkAlone = async (): Promise<Run> => walk(stateOf(await logIn(entrance)));
  const { plan } = stage.job;
  if (login.neverReused || plan?.needs?.ownSession || steps.some(logsOut)) return walkAlone();

  const { loggedIn, drop } = await sharedSession(entrance);
  const run = await walk(stateOf(loggedIn));
  if (!(await mayHaveEnded(run, stateOf(loggedIn))) || (await stillHolds(loggedIn, entrance))) return run;
  drop();
  // This test ended the session, or met its end. It is run again where the end may have spoilt it.
  if (run.session.hasWritten && (!run.failure || plan?.repeatable === false)) return run;
  await stage.close(run.session);
  await reset(stage, side, target);
  return walkAlone();
}

async function sharedSession(entrance: Entrance): Promise<{ loggedIn: LoggedIn; drop(): void }> {
  const { stage, side, target, login } = entrance;
  const { ref, browser } = stage.job;
  const key = JSON.stringify([side, login.account, browser]);
  const { session, isNew, drop } = stage.logins.share(required(ref, 'the reference of a job').runId, key, () =>
    logIn(entrance),
  );
  const loggedIn = await session;
  // A reset may have wiped the sessions with the rest.
  if (isNew || !target.reset || (await stillHolds(loggedIn, entrance))) return { loggedIn, drop };
  drop();
  return sharedSession(entrance);
}

/** Such a test would end the session under those that run beside it. */
function logsOut({ instruction }: Step): boolean {
  return (
    instruction !== undefined &&
    !/^(expect|checkpoint)/.test(instruction.$case) &&
    LOG_OUT.test(JSON.stringify(instruction.value))
  );
}

/** Looking costs a page load, which a test that only read its pages is spared. */
async function mayHaveEnded({ session, failure }: Run, before: StorageState): Promise<boolean> {
  if (session.hasCrashed || failure?.transient) return false;
  if (failure || session.hasWritten || session.failedRequests.some(({ reason }) => isRefusal(reason))) return true;
  return hasLostAny(before, await session.page.state.save());
}
