import { sampleAlliance } from '#tests/support/screens.ts';
import { MOST, traceScreens } from '#tests/support/upstream-calls.ts';
import { judged, section, table } from '../rig/report.ts';

export async function calls(rig) {
  const { api, ctx, signIn } = await rig.serve(1);
  const [sample] = await sampleAlliance(ctx, 1);
  const screens = await traceScreens({ apiUrl: api.url, signIn }, sample);

  const counts = [...new Set(screens.map((screen) => screen.calls))];
  const rows = counts
    .toSorted((one, other) => other - one)
    .map((count) => {
      const alike = screens.filter((screen) => screen.calls === count);
      const depth = Math.max(...alike.map((screen) => screen.depth));
      const [busiest] = alike.toSorted((one, other) => other.reads - one.reads);
      return [
        judged(String(count), count <= MOST.calls),
        judged(String(depth), depth <= MOST.depth),
        alike.length,
        `${busiest.reads} (${busiest.name})`,
      ];
    });
  return section(
    'Upstream calls',
    `Each of the client's queries, as a student, a coordinator and an Admin, counted for whoever causes most. The target is ${MOST.calls} HTTP calls, ${MOST.depth} deep. One call can carry several reads.`,
    table(['Calls', 'Deepest', 'Screens', 'Most reads in those calls'], rows),
  );
}
