import type { Wording } from '#api/platform/mail/letter.ts';

export const RESET_LETTER: Wording = {
  en: (url) => ({
    subject: 'Choose a new password',
    paragraphs: [
      'Use this link to choose a new password. It works once, within an hour.',
      'If you did not ask for it, ignore this message and your password will stay as it is.',
    ],
    action: { label: 'Choose a password', url },
  }),
  ro: (url) => ({
    subject: 'Alege o parolă nouă',
    paragraphs: [
      'Folosește acest link pentru a alege o parolă nouă. Este valabil o singură dată, timp de o oră.',
      'Dacă nu tu l-ai cerut, ignoră acest mesaj și parola va rămâne neschimbată.',
    ],
    action: { label: 'Alege o parolă', url },
  }),
};

export const INVITATION_LETTER: Wording = {
  en: (url) => ({
    subject: 'You are invited to the campus',
    paragraphs: [
      'An administrator has opened an account for you. Choose its password to begin. The link works for seven days.',
    ],
    action: { label: 'Choose a password', url },
  }),
  ro: (url) => ({
    subject: 'Ai o invitație în campus',
    paragraphs: [
      'Un administrator ți-a creat un cont. Alege o parolă pentru a începe. Linkul este valabil șapte zile.',
    ],
    action: { label: 'Alege o parolă', url },
  }),
};

export const PASSWORD_SET_LETTER: Wording = {
  en: (url) => ({
    subject: 'Your account has a new password',
    paragraphs: [
      'A new password was set for your account, and its other sign-ins were ended. If you did not expect that, tell us at once.',
    ],
    action: { label: 'Get help', url },
  }),
  ro: (url) => ({
    subject: 'Contul tău are o parolă nouă',
    paragraphs: [
      'Contul tău are o parolă nouă, iar celelalte sesiuni au fost închise. Dacă nu te așteptai la asta, anunță-ne imediat.',
    ],
    action: { label: 'Cere ajutor', url },
  }),
};
