// Reaches the client's router, to list its routes and to move between screens without a page load.
import { expect } from './fixtures.ts';

/** Runs in the page. Gives the outermost value of a prop in what React has drawn. */
function drawnProp(name) {
  const root = document.getElementById('root');
  const key = Object.keys(root).find((each) => each.startsWith('__reactContainer'));
  let fiber = root[key].stateNode.current;
  const rest = [];
  while (!fiber.memoizedProps?.[name]) {
    rest.push(...[fiber.sibling, fiber.child].filter(Boolean));
    fiber = rest.pop();
  }
  return fiber.memoizedProps[name];
}

async function routerOf(page) {
  await page.locator('main').waitFor();
  return page.evaluateHandle(drawnProp, 'router');
}

/** The address changes first, and React draws its screen later. Measure nothing in between. */
export async function screenDrawn(page) {
  const isDrawn = async () =>
    (await page.evaluate(drawnProp, 'location')).key ===
    (await page.evaluate(() => history.state.key));
  await expect.poll(isDrawn, { intervals: [10] }).toBe(true);
}

/** Goes to an address as a link would, and waits until its screen has been drawn. */
export async function visit(page, address) {
  const handle = await routerOf(page);
  await handle.evaluate((router, to) => router.navigate(to), address);
  await screenDrawn(page);
}

/** The path of every screen, such as `/activities/:id`. */
export async function routePaths(page) {
  const handle = await routerOf(page);
  return handle.evaluate((router) => {
    const pathsOf = ({ path, children }, parent = '') => {
      const own = path ? `${parent}/${path}` : parent;
      return children ? children.flatMap((child) => pathsOf(child, own)) : [own || '/'];
    };
    return router.routes.flatMap((route) => pathsOf(route));
  });
}
