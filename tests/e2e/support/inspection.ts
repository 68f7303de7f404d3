import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Starts watching a page. The function that it gives lists the faults found since it was last called. */
export async function inspector(page, { baseURL, textKeys }) {
  const requests = [];
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== baseURL) requests.push(`asks ${request.url()}`);
  });
  page.on('response', (response) => {
    if (response.status() >= 400) requests.push(`${response.status()} for ${response.url()}`);
  });
  // The content security policy would refuse a script tag.
  await page.addInitScript(axe.source);

  return async (within = 'html') => {
    const { faults, words } = await page.evaluate(inspect, {
      runOnly: WCAG_22_AA,
      within,
    });
    const rawKeys = words.filter((word) => textKeys.has(word) || /\{\{|^undefined$/.test(word));
    return [...faults, ...rawKeys.map((key) => `shows ${key}`), ...requests.splice(0)];
  };
}

async function inspect({ within, ...options }) {
  // Colours are judged where they come to rest. One transition's end can begin another, by inheritance.
  const transitions = () =>
    document.getAnimations().filter((each) => each instanceof CSSTransition);
  while (transitions().length > 0) for (const each of transitions()) each.finish();

  const { violations } = await window.axe.run(within === 'html' ? document : within, {
    ...options,
    resultTypes: ['violations'],
    preload: false,
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ html, failureSummary }) => `${id}: ${html.replace(/ class=".*?"/, '')}\n${failureSummary}`,
    ),
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`scrolls sideways by ${scrollWidth - clientWidth} px`);
  for (const label of document.querySelectorAll('label[data-shrink=false]')) {
    const icon = label.parentElement.querySelector('input ~ svg');
    if (icon && label.getBoundingClientRect().right > icon.getBoundingClientRect().left)
      faults.push(`“${label.textContent}” runs under its icon`);
  }

  const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder], [alt]')];
  const texts = [
    document.title,
    document.body.innerText,
    ...labels.flatMap((each) => [each.ariaLabel, each.title, each.placeholder, each.alt]),
  ];
  return { faults, words: [...new Set(texts.join(' ').split(/\s+/))] };
}
