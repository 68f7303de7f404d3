import * as vite from 'vite';
import { precompute } from './precompute.ts';
import { trimFields } from './trim-fields.ts';
import { trimRelay } from './trim-relay.ts';

const SHARED = { configFile: 'web/vite.config.ts', logLevel: 'warn' } as const;

/** The start-up, and small parts that most pages use. Alone, each would be a request of its own. */
const CORE = [
  /\/web\/main\.tsx$/,
  /\/web\/ui\/(Page|Panel|Facts|Cover|SdgTiles|StatusChip|BadgeImage|DialogButton|SignInButton|onDemand)\.tsx$/,
  /\/web\/ui\/(options\.ts|lists\/(CardGrid|LinkCard|Filters)\.tsx)$/,
  /\/web\/platform\/(i18n\/dates|routing\/useSetSearch)\.ts$/,
  /\/web\/features\/users\/useFullName\.ts$/,
  /\/@mui\/.*\/(contains|createChainedFunction|debounce|getActiveElement|getReactElementRef|ListContext|ownerDocument|ownerWindow|setRef|useControlled|useEnhancedEffect)\.mjs$/,
];

const GROUPS = [
  { name: 'core', test: (id: string) => CORE.some((part) => part.test(id.replaceAll('\\', '/'))) },
  { name: 'markdown', test: /[\\/]Markdown(Panel)?\.tsx$/ },
];

export async function buildClient(): Promise<vite.Rolldown.RolldownOutput> {
  return (await vite.build({
    ...SHARED,
    plugins: [trimRelay, trimFields, precompute],
    build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } } },
  })) as vite.Rolldown.RolldownOutput;
}

/** On its own, so that it has no say in how the client is split. */
export async function buildExplorer(): Promise<void> {
  await vite.build({
    ...SHARED,
    build: {
      copyPublicDir: false,
      rolldownOptions: {
        input: 'web/graphiql/index.html',
        // GraphiQL's files carry a directive for React's compiler, which bundling drops harmlessly.
        onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
      },
    },
  });
}
