import { setTimeout as pause } from 'node:timers/promises';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import type { Clock, Instant } from '#domain/platform/time.ts';
import type { CallApi } from './client.ts';

const POLL_MS = 1_000;
/** A deleted post may concern any inbox. Looking at all of them at once would stall everyone else. */
const LOOKS_PER_POLL = 25;

export interface InboxFollower {
  /** When to look whatever is heard: its token has expired by then. */
  until: Instant;
  /** Tells it to look at its inbox. */
  wake: () => void;
}

export interface InboxListener {
  /** Gives the function that stops following. */
  follow(channel: string, follower: InboxFollower): () => void;
}

/** Asks the API once a second which inboxes have changed, for all of this process's streams together. */
export function createInboxListener(api: CallApi, clock: Clock): InboxListener {
  const followers = new Map<InboxFollower, string>();
  /** Those whose inbox may have changed without a signal that we heard. */
  const unsure = new Set<InboxFollower>();
  let isListening = false;

  async function listen(): Promise<void> {
    let [after, lastSight] = [undefined as string | undefined, ''];
    let heard = new Map<string, string>();
    for (isListening = true; followers.size > 0; await pause(POLL_MS, undefined, { ref: false })) {
      // The upstream client logs a failure. Signals last a minute, and the cursor waits for them.
      const answer = await api(notificationEndpoints.getSignals, { after }).catch(() => null);
      if (!answer) {
        lastSight = '';
        continue;
      }
      const marks = new Map(answer.signals.map(({ channel, mark }) => [channel, mark]));
      const now = clock.now();
      for (const [follower, channel] of followers) {
        const isSignalled = marks.has(channel) && marks.get(channel) !== heard.get(channel);
        if (isSignalled || follower.until <= now) follower.wake();
        else if (answer.sight !== lastSight) unsure.add(follower);
      }
      for (const follower of [...unsure].slice(0, LOOKS_PER_POLL)) {
        unsure.delete(follower);
        follower.wake();
      }
      [after, lastSight, heard] = [answer.cursor, answer.sight, marks];
    }
    isListening = false;
  }

  return {
    follow(channel, follower) {
      followers.set(follower, channel);
      // Something may have happened since it read its inbox.
      unsure.add(follower);
      if (!isListening) void listen();
      return () => {
        followers.delete(follower);
        unsure.delete(follower);
      };
    },
  };
}
