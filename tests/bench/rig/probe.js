// Loaded into each measured process, to tell the benchmark what the process has used.

const MEGABYTE = 2 ** 20;

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMs: (user + system) / 1_000,
    megabytes: process.memoryUsage.rss() / MEGABYTE,
    peakMegabytes: (process.resourceUsage().maxRSS * 1_024) / MEGABYTE,
  });
});
process.channel?.unref();
