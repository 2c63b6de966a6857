declare module "snappyjs" {
  const snappy: { uncompress(compressed: Buffer, maxLength: number): Buffer };
  export default snappy;
}
