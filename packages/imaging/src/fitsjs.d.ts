declare module "fitsjs" {
  export interface Header {
    get(key: string): string | number | boolean | null;
  }
  const fitsjs: { astro: { FITS: { Header: new (cards: string) => Header } } };
  export default fitsjs;
}
