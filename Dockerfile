FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1 LONGBOX_DATABASE=/data/longbox.sqlite3

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin longbox \
    && install --directory --owner longbox --mode 700 /data

USER 10001
WORKDIR /data
VOLUME /data

# The bot touches this file every 30 seconds while it is connected.
HEALTHCHECK --interval=60s --start-period=60s CMD find "$LONGBOX_DATABASE.alive" -mmin -2 | grep -q .

# The exec form, so that `docker stop` reaches the bot as SIGTERM.
ENTRYPOINT ["longbox"]
# Docker restarts a container at once, and Discord resets the token of a bot that connects too often.
CMD ["run", "--pause-on-failure", "90"]
