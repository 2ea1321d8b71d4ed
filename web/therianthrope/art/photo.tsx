export const photoAddress = (id: string) => `api/pictures/${id}`;

/** A set's own picture, over the usual art, which still shows where the server has none such. */
export const Photo = ({ id }: { id?: string }) =>
  id ? <span class="duel-photo" style={{ backgroundImage: `url("${photoAddress(id)}")` }} /> : null;
