import http from "node:http";

// Not `fetch`, which takes several times the CPU from the cores that the servers run on.
const agent = new http.Agent({ keepAlive: true });

/** The answer's JSON. Anything but a 2xx is an error. */
export function request(method, url, { body, headers } = {}) {
  return new Promise((resolve, reject) => {
    const options = { method, agent, headers: { "Content-Type": "application/json", ...headers } };
    const sent = http.request(url, options, (answer) => {
      const chunks = [];
      answer.on("data", (chunk) => chunks.push(chunk));
      answer.on("end", () => {
        const text = Buffer.concat(chunks).toString();
        if (answer.statusCode < 300) resolve(JSON.parse(text));
        else reject(new Error(`${method} ${url} answered ${answer.statusCode}: ${text}`));
      });
    });
    sent.on("error", reject).end(body && JSON.stringify(body));
  });
}
