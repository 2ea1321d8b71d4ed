import { render } from "preact"; render(<p>Yoriai</p>, document.body);
