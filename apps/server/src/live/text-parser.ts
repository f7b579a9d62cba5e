import { Decoder, Encoder, type Packet } from 'socket.io-parser';

/** The server sends nothing but JSON, so no packet needs to be searched for binary parts. */
class TextEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    return [this.encodeAsString(packet)];
  }
}

export const TEXT_PARSER = { Encoder: TextEncoder, Decoder };
