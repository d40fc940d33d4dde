// A request's specs and plans -> tests. Nothing here looks at the server's files or environment.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type ParsedRunRequest, type PlanDocument, specHashOf } from '@visual-uat/api';
import { type RequestedTest, SpecPlan, type TestPlan } from '@visual-uat/contracts';
import { faultOfPlan, fileNameOf, formatProblem, planSpec, refusalOf, refusedSpec, sharedName } from '@visual-uat/spec';
import { Refusal } from '../access/refusal.ts';

type Spec = ParsedRunRequest['specs'][number];

/** Planning thousands of specs must not keep other requests and the bus's heartbeats waiting. */
const LONGEST_TURN_MS = 20;

export async function readTests({ specs, plans = [], basePlans = [] }: ParsedRunRequest): Promise<RequestedTest[]> {
  const [ofCurrent, ofBase] = [byPath(plans), byPath(basePlans)];
  const tests = new Map<string, RequestedTest>();
  let turnEnd = 0;
  for (const spec of specs) {
    if (performance.now() > turnEnd) turnEnd = await nextTurn().then(() => performance.now() + LONGEST_TURN_MS);
    const { path, generatedPath = '' } = spec;
    if (tests.has(path)) throw new Refusal(400, `Two specs have the path ${path}.`);
    const basePlan = ofBase.get(path);
    tests.set(path, {
      specPath: path,
      generatedPath,
      ...planOf(spec, ofCurrent.get(path)),
      basePlan: basePlan && checked(basePlan),
    });
  }
  const stray = [...plans, ...basePlans].find(({ specPath }) => !tests.has(specPath));
  if (stray) throw new Refusal(400, `There is a plan for ${stray.specPath}, and no spec of that path.`);
  const clash = sharedName([...tests].map(([path, { plan }]) => ({ path, name: plan?.name ?? '' })));
  if (clash) throw new Refusal(400, clash);
  return [...tests.values()];
}

function byPath(plans: PlanDocument[]): Map<string, PlanDocument> {
  return new Map(plans.map((plan) => [plan.specPath, plan]));
}

function planOf(
  { path, content, problem }: Spec,
  given: PlanDocument | undefined,
): Pick<RequestedTest, 'plan' | 'problem'> {
  const refusal = refusalOf(path, Buffer.byteLength(content));
  // A file's byte order mark survives being read into JSON.
  const text = content.replace(/^\uFEFF/, '');
  if (!refusal && !problem && given?.specHash === specHashOf(text)) return { plan: checked(given), problem: '' };
  const { plan, problems } = refusal ? refusedSpec(path, refusal) : planSpec(text, fileNameOf(path));
  return { plan, problem: problem || problems.map((each) => formatProblem(path, each)).join('\n') };
}

function checked(document: PlanDocument): TestPlan {
  const [plan, ...others] = decoded(document)?.tests ?? [];
  const fault =
    plan && others.length === 0
      ? faultOfPlan(plan)
      : 'is not the plan of one test as this version of visual-uat writes it';
  if (!plan || fault) throw new Refusal(400, `The plan of ${document.specPath} ${fault}.`);
  return plan;
}

/** Protobuf drops what it does not know and coerces the rest, so only a plan that comes back unchanged is understood. */
function decoded(document: PlanDocument): SpecPlan | undefined {
  try {
    const plan = SpecPlan.decode(SpecPlan.encode(SpecPlan.fromJSON(document)).finish());
    return isDeepStrictEqual(SpecPlan.toJSON(plan), document) ? plan : undefined;
  } catch {
    return undefined;
  }
}
