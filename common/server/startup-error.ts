/** A reason not to start, as one line that tells the operator what to change. */
export class StartupError extends Error {}

/** Explains a failure to listen, or hands back an error that no setting can fix. */
export function explainListenError(
  error: unknown,
  address: { host: string; port: number; portSetting: string; hostSetting: string },
): unknown {
  const { host, port, portSetting, hostSetting } = address;
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'EADDRINUSE') {
    return new StartupError(
      `Port ${port} is in use. Stop what is using it, or set ${portSetting}.`,
    );
  }
  if (code === 'EACCES') {
    return new StartupError(
      `This user may not listen on port ${port}. Set ${portSetting} above 1023.`,
    );
  }
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return new StartupError(`${host} is not an address of this machine. Change ${hostSetting}.`);
  }
  return error;
}
