import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SETTING_NAMES } from '#cli/settings.ts';

export const CAMPUS = 'dist/server/campus.js';

/** Runs the built `campus` command with these settings alone. */
export const runCampus = (parameters, settings) => runNode([CAMPUS, ...parameters], settings);

export const runNode = (parameters, settings, options) =>
  runProgram(process.execPath, parameters, settings, options);

export function runProgram(program, parameters, settings, options = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  const child = spawn(program, parameters, {
    ...options,
    env: { ...Object.fromEntries(inherited), ...settings },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output))
    child[name].on('data', (chunk) => (output[name] += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));

  return {
    child,
    ended,
    /** Resolves to what it has printed, once it says that it is running. */
    started: () =>
      new Promise((resolve, reject) => {
        const check = () => output.stdout.includes(' is running ') && resolve(output.stdout);
        check();
        child.stdout.on('data', check);
        void ended.then(({ stderr }) => reject(new Error(`It ended instead: ${stderr}`)));
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
