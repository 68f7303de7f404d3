import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { firstInput } from '#web/platform/first-input.ts';

/**
 * For what shows nothing until it is `open`, such as a menu. Its code is fetched at the user's
 * first input, and so is usually there in time. React's `lazy` would delay even then.
 */
export function onDemand<Props extends { open?: boolean }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let fetched: { default: ComponentType<Props> } | undefined;

  return function OnDemand(props: Props): ReactNode {
    const [module, setModule] = useState(fetched);
    const [failure, setFailure] = useState<Error>();
    const { open } = props;
    useEffect(() => {
      if (module) return;
      (open ? load() : firstInput.then(load)).then(
        (loaded) => setModule((fetched = loaded)),
        (error: Error) => open && setFailure(error),
      );
    }, [module, open]);

    if (failure) throw failure;
    return module && <module.default {...props} />;
  };
}
