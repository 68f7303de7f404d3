import i18next from 'i18next';
import { showMessage, showToast } from '#web/platform/commands/notices.ts';

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showMessage(i18next.t('copy.done'));
  } catch {
    showToast('error', i18next.t('copy.failed'));
  }
}
