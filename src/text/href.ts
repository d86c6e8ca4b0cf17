/** A root-relative path such as `/debugger/`, under the sub-path that the site was built for. */
export function href(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, "") + path;
}
