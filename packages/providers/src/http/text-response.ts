/** A response whose JSON body is already in hand. Passing it through a web stream would cost more than the request did. */
export class TextResponse extends Response {
  override readonly text: () => Promise<string>;
  override readonly json: () => Promise<unknown>;

  constructor(text: string) {
    super(null, { headers: { "content-type": "application/json" } });
    this.text = async () => text;
    this.json = async () => JSON.parse(text);
  }
}
