# From the top of the checkout: docker build -f deploy/Dockerfile -t zkbot .
FROM python:3.13-slim AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/zkbot && /opt/zkbot/bin/pip install --no-cache-dir -r requirements.txt
COPY . ./
RUN /opt/zkbot/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
COPY --from=build /opt/zkbot /opt/zkbot
RUN useradd --uid 10001 --user-group --home-dir /data zkbot && install -d -o zkbot -g zkbot -m 700 /data
# With PORT set, /healthz is served even when the bot polls.
# Railway rejects a VOLUME line. Instead, IN_ZKBOT_IMAGE has the bot refuse SQLite with nothing mounted.
ENV PATH=/opt/zkbot/bin:$PATH DATABASE_URL=sqlite:////data/zkbot.sqlite3 PORT=8080 IN_ZKBOT_IMAGE=1
USER 10001
WORKDIR /data
EXPOSE 8080
# Not urllib, which would go through a configured proxy.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=8); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["zkbot"]
CMD ["run"]
