// Loaded into each measured process, to tell the benchmark what the process has used.

const MEGABYTE = 2 ** 20;

let stopRecording;

const ANSWERS = {
  usage() {
    const { user, system } = process.cpuUsage();
    return {
      cpuMs: (user + system) / 1_000,
      megabytes: process.memoryUsage.rss() / MEGABYTE,
      peakMegabytes: (process.resourceUsage().maxRSS * 1_024) / MEGABYTE,
    };
  },
  /** Notes the reads that go to PostgreSQL, with their values. Nothing is timed meanwhile. */
  async record() {
    const { prototype } = (await import('pg')).default.Client;
    const [statements, query] = [[], Reflect.get(prototype, 'query')];
    prototype.query = function (statement, ...more) {
      if (
        /^\s*(select|with)\b(?![^]*\b(insert|update|delete|pgboss)\b)/i.test(statement.text ?? '')
      )
        statements.push(statement);
      return query.call(this, statement, ...more);
    };
    stopRecording = () => ((prototype.query = query), statements);
    return true;
  },
  recorded: () => stopRecording(),
};

process.on(
  'message',
  (name) => void Promise.resolve(ANSWERS[name]()).then((answer) => process.send(answer)),
);
process.channel?.unref();
