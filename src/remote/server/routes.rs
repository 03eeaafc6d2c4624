//! What is served at which path. Every path that the page names is relative, so that a reverse
//! proxy can put it all under a prefix.

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{Path, RawQuery, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode, header},
    middleware::map_response,
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};

use super::{Lobby, links::CodeError, page, socket};
use crate::language::Language;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) fn router(lobby: Arc<Lobby>) -> Router {
    Router::new()
        .route("/page/{file}", get(file))
        .route("/{key}", get(enter))
        .route("/{key}/ws", get(connect))
        .route("/{key}/rules", get(rule_book))
        .fallback(async || not_found())
        .layer(map_response(guard))
        .with_state(lobby)
}

async fn guard(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

fn not_found() -> Response {
    let text = say!("routes-there-no-seat");
    (StatusCode::NOT_FOUND, Html(page::notice(text))).into_response()
}

async fn file(Path(name): Path<String>) -> Response {
    let typed = |(kind, text)| ([(header::CONTENT_TYPE, kind)], text).into_response();
    page::file(&name).map_or_else(not_found, typed)
}

/// With a key, or with a code that stands for one.
async fn enter(
    State(lobby): State<Arc<Lobby>>,
    Path(key): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let of_browser = headers.get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let language =
        asked_for(query).unwrap_or_else(|| Language::best_for(of_browser.unwrap_or_default()));
    language.speak(|| admit(&lobby, &key))
}

/// By `?language=es`. A program that does not ask gets English, whatever the window speaks.
fn asked_for(query: Option<String>) -> Option<Language> {
    query?.split('&').find_map(|pair| pair.strip_prefix("language=")).map(Language::best_for)
}

fn admit(lobby: &Lobby, key: &str) -> Response {
    if lobby.find(key).is_some() {
        return Html(page::html()).into_response();
    }
    match lobby.redeem(key, Instant::now()) {
        Ok(key) => Redirect::to(&key).into_response(),
        Err(CodeError::Unknown) => not_found(),
        Err(CodeError::TooManyTries) => {
            let text = say!("routes-too-many-wrong");
            (StatusCode::TOO_MANY_REQUESTS, Html(page::notice(text))).into_response()
        }
    }
}

async fn rule_book(
    State(lobby): State<Arc<Lobby>>,
    Path(key): Path<String>,
    RawQuery(query): RawQuery,
) -> Response {
    let language = asked_for(query).unwrap_or_default();
    let json = |_| {
        ([(header::CONTENT_TYPE, "application/json")], lobby.rule_book(language)).into_response()
    };
    lobby.find(&key).map_or_else(not_found, json)
}

async fn connect(
    State(lobby): State<Arc<Lobby>>,
    Path(key): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    match (lobby.find(&key), upgrade) {
        (None, _) => not_found(),
        _ if is_from_elsewhere(&headers) => StatusCode::FORBIDDEN.into_response(),
        (Some(link), Ok(upgrade)) => {
            socket::open(upgrade, lobby, link, asked_for(query).unwrap_or_default())
        }
        (Some(_), Err(rejection)) => rejection.into_response(),
    }
}

/// A browser always names the page that opens a socket. Other programs name none.
fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    text(header::ORIGIN).is_some_and(|origin| {
        let hosts = origin.split_once("://").zip(text(header::HOST));
        hosts.is_none_or(|((_, theirs), ours)| !theirs.eq_ignore_ascii_case(ours))
    })
}
