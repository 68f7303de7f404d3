import { useSyncExternalStore } from 'react';

export interface Toast {
  id: number;
  kind: 'success' | 'error';
  content: string;
}

interface Notices {
  toasts: readonly Toast[];
  message: string | null;
}

const MESSAGE_MS = 3_000;

let notices: Notices = { toasts: [], message: null };
let lastId = 0;
let messageTimer: number | undefined;
const listeners = new Set<() => void>();

const current = (): Notices => notices;

function publish(change: Partial<Notices>): void {
  notices = { ...notices, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Reports how a command ended. */
export function showToast(kind: Toast['kind'], content: string): void {
  publish({ toasts: [...notices.toasts, { id: ++lastId, kind, content }] });
}

export function dismissToast(id: number): void {
  publish({ toasts: notices.toasts.filter((toast) => toast.id !== id) });
}

/** The global message: one passing line, which replaces the last. */
export function showMessage(message: string): void {
  clearTimeout(messageTimer);
  messageTimer = window.setTimeout(() => publish({ message: null }), MESSAGE_MS);
  publish({ message });
}

export function useNotices(): Notices {
  return useSyncExternalStore(subscribe, current, current);
}
