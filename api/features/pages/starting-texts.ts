import type { SitePage } from '#domain/pages/contract.ts';

export const STARTING_TEXTS: Record<SitePage['name'], SitePage['body']> = {
  Terms: {
    en: `## What you agree to

- Give true information about yourself, and keep your account to yourself.
- Treat other members with respect, and share only what you have the right to share.
- The organisers of an activity see your name, your e-mail address and what you send with your application.
- If you cannot take up a place, withdraw, so that someone else can have it.
- A badge carries your name, and anyone to whom you give its address can see it.`,
    ro: `## Cu ce ești de acord

- Oferă informații adevărate despre tine și nu îți împărți contul cu altcineva.
- Tratează-i cu respect pe ceilalți membri și distribuie doar ce ai dreptul să distribui.
- Organizatorii unei activități îți văd numele, adresa de e-mail și ce trimiți odată cu candidatura.
- Dacă nu poți participa, retrage-te, ca locul să poată fi oferit altcuiva.
- O insignă îți poartă numele și poate fi văzută de oricine primește de la tine adresa ei.`,
  },
  PrivacyPolicy: {
    en: `## What we keep

Your account and profile, your memberships, applications, posts and badges, and a record of the changes that you make.

## Who sees it

Your phone number, birth date, gender and nationality are seen only by you and by administrators. Organisers see the applications to their activities, with the applicant's e-mail address. You can switch off your public [profile](/profile).

## In your browser

We store your sign-in, your language and when you last saw our banner. There are no advertising or tracking cookies.

## Your rights

To ask for a copy of your data, or to have it corrected or erased, [write to us](/contact). You choose which mail you get in your [settings](/dashboard/settings).`,
    ro: `## Ce păstrăm

Contul și profilul tău, comunitățile din care faci parte, candidaturile, postările și insignele tale, precum și o evidență a modificărilor pe care le faci.

## Cine le vede

Telefonul, data nașterii, genul și naționalitatea sunt vizibile doar pentru tine și pentru administratori. Organizatorii văd candidaturile la activitățile lor, împreună cu adresa de e-mail. Îți poți dezactiva [profilul](/profile) public.

## În browserul tău

Păstrăm autentificarea, limba și momentul în care ai văzut ultima dată anunțul nostru. Nu folosim cookie-uri de publicitate sau de urmărire.

## Drepturile tale

Pentru o copie a datelor tale ori pentru corectarea sau ștergerea lor, [scrie-ne](/contact). Alegi ce mesaje primești din [setări](/dashboard/settings).`,
  },
  Support: {
    en: `## If you cannot sign in

The [sign-in page](/login) can send you a new confirmation link or reset your password. Look in your spam folder too.

## If it is about an activity

Its organisers decide on applications. [My activities](/myActivities) shows where yours stand.

## Anything else

Look in the [FAQ](/faq), or [write to us](/contact). Say which page you were on and what you expected, and never send your password.`,
    ro: `## Dacă nu te poți autentifica

Din [pagina de autentificare](/login) poți cere un nou link de confirmare sau resetarea parolei. Verifică și dosarul Spam.

## Dacă este vorba despre o activitate

Organizatorii ei decid asupra candidaturilor. În [Activitățile mele](/myActivities) vezi în ce stadiu sunt ale tale.

## Orice altceva

Caută în [întrebările frecvente](/faq) sau [scrie-ne](/contact). Spune-ne pe ce pagină erai și la ce te așteptai și nu ne trimite niciodată parola.`,
  },
  Guide: {
    en: `## For participants

1. [Sign in](/login) with your university account, or register.
2. Join a [community](/communities) and meet its members in the forum.
3. Find an [activity](/activities) and apply. If you are offered a place, confirm it before the deadline.
4. After you take part, any badge that you earn appears in your [wallet](/digitalWallet).

## For organisers

1. Ask for a coordinator's role in your [profile](/profile).
2. Write the activity in the [dashboard](/dashboard) and submit it for approval.
3. Decide on applications, confirm attendance and issue the badges.`,
    ro: `## Pentru participanți

1. [Autentifică-te](/login) cu contul universității sau înregistrează-te.
2. Intră într-o [comunitate](/communities) și cunoaște-i membrii pe forum.
3. Găsește o [activitate](/activities) și candidează. Dacă ți se oferă un loc, confirmă-l înainte de termen.
4. După participare, insignele obținute apar în [portofelul tău](/digitalWallet).

## Pentru organizatori

1. Cere un rol de coordonator din [profil](/profile).
2. Scrie activitatea în [panoul de control](/dashboard) și trimite-o spre aprobare.
3. Decide asupra candidaturilor, confirmă prezența și emite insignele.`,
  },
};
