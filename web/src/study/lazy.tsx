import type { ComponentType } from "preact";
import { useLoad } from "../api/useLoad";
import type { PageProps } from "../shell/routes";
import { t } from "../shell/strings";
import { Page, Pending, PRODUCT } from "../ui/Page";

/** A page that is fetched when it is first opened. */
export function lazy<Name extends string>(
  load: () => Promise<Record<Name, ComponentType<PageProps>>>,
  name: Name,
): ComponentType<PageProps> {
  return function Lazy(props) {
    const { data, error } = useLoad(load, []);
    const Loaded: ComponentType<PageProps> | undefined = data?.[name];
    if (Loaded) return <Loaded {...props} />;
    if (!error) return <Pending />;
    // A browser remembers that a module failed to come, until the page is loaded again.
    return (
      <Page title={PRODUCT}>
        <Pending error={new Error(t("unreachable"))} retry={() => history.go(0)} />
      </Page>
    );
  };
}
