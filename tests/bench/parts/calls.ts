import { sampleAlliance } from '#tests/support/screens.ts';
import { MOST, traceScreens } from '#tests/support/upstream-calls.ts';
import { judged, section, table } from '../rig/report.ts';

export async function calls(rig) {
  const { api, ctx, signIn } = await rig.serve(1);
  const [sample] = await sampleAlliance(ctx, 1);
  const screens = await traceScreens({ apiUrl: api.url, signIn }, sample);

  const counts = [...new Set(screens.map(({ paths }) => paths.length))];
  const rows = counts
    .toSorted((one, other) => other - one)
    .map((count) => {
      const alike = screens.filter(({ paths }) => paths.length === count);
      const depth = Math.max(...alike.map((each) => each.depth));
      return [
        judged(String(count), count <= MOST.calls),
        judged(String(depth), depth <= MOST.depth),
        alike.length,
        count >= MOST.calls ? alike.map(({ name }) => name).join('; ') : '',
      ];
    });
  return section(
    'Upstream calls',
    `Each of the client's queries, as a student, a coordinator and an Admin, counted for whoever causes most. The target is ${MOST.calls} calls, ${MOST.depth} deep.`,
    table(['Calls', 'Deepest', 'Screens', 'Which'], rows),
  );
}
