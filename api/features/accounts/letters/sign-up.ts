import type { Wording } from '#api/platform/mail/letter.ts';

export const CONFIRMATION_LETTER: Wording = {
  en: (url) => ({
    subject: 'Confirm your e-mail address',
    paragraphs: [
      'Confirm this address to finish creating your account. The link works for two days.',
      'If you did not sign up, ignore this message and no account will be opened.',
    ],
    action: { label: 'Confirm my address', url },
  }),
  ro: (url) => ({
    subject: 'Confirmă-ți adresa de e-mail',
    paragraphs: [
      'Confirmă această adresă pentru a finaliza crearea contului. Linkul este valabil două zile.',
      'Dacă nu tu ai cerut contul, ignoră acest mesaj și contul nu va fi creat.',
    ],
    action: { label: 'Confirmă adresa', url },
  }),
};

export const ALREADY_REGISTERED_LETTER: Wording = {
  en: (url) => ({
    subject: 'You already have an account',
    paragraphs: [
      'Someone tried to sign up with this address, which already has an account. Nothing has changed.',
    ],
    action: { label: 'Sign in', url },
  }),
  ro: (url) => ({
    subject: 'Ai deja un cont',
    paragraphs: [
      'Cineva a încercat să se înregistreze cu această adresă, care are deja un cont. Nu s-a schimbat nimic.',
    ],
    action: { label: 'Autentifică-te', url },
  }),
};
