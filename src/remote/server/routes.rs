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
        .route("/{key}/", get(drop_slash))
        .route("/{key}/ws", get(connect))
        .route("/{key}/rules", get(rule_book))
        .route("/{key}/review/{page}", get(review))
        .fallback(async |headers: HeaderMap| not_found(of_browser(&headers)))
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

fn not_found(language: Language) -> Response {
    (StatusCode::NOT_FOUND, Html(page::notice(say!("phone-wrong-code"), language))).into_response()
}

async fn file(Path(name): Path<String>) -> Response {
    let typed = |(kind, text)| ([(header::CONTENT_TYPE, kind)], text).into_response();
    page::file(&name).map_or_else(|| not_found(Language::ENGLISH), typed)
}

/// With a key, or with a code that stands for one.
async fn enter(
    State(lobby): State<Arc<Lobby>>,
    Path(key): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let language = asked_for(query).unwrap_or_else(|| of_browser(&headers));
    if lobby.find(&key).is_some() {
        return Html(page::html(language)).into_response();
    }
    match lobby.redeem(&key, Instant::now()) {
        Ok(key) => Redirect::to(&key).into_response(),
        Err(CodeError::Unknown) => not_found(language),
        Err(CodeError::TooManyTries) => {
            let page = page::notice(say!("phone-too-many-codes"), language);
            (StatusCode::TOO_MANY_REQUESTS, Html(page)).into_response()
        }
    }
}

/// The page's own paths would be wrong below the slash.
async fn drop_slash(Path(key): Path<String>, RawQuery(query): RawQuery) -> Redirect {
    let key = String::from_iter(form_urlencoded::byte_serialize(key.as_bytes()));
    let language = asked_for(query).map(|language| format!("?language={}", language.tag()));
    Redirect::to(&format!("../{key}{}", language.unwrap_or_default()))
}

/// By `?language=es`. A program that does not ask gets English, whatever the window speaks.
fn asked_for(query: Option<String>) -> Option<Language> {
    let query = query?;
    let (_, tag) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "language")?;
    Language::best_for(&tag)
}

fn of_browser(headers: &HeaderMap) -> Language {
    let wishes = headers.get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    wishes.and_then(Language::best_for).unwrap_or_default()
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
    lobby.find(&key).map_or_else(|| not_found(language), json)
}

async fn review(
    State(lobby): State<Arc<Lobby>>,
    Path((key, page)): Path<(String, String)>,
    RawQuery(query): RawQuery,
) -> Response {
    let language = asked_for(query).unwrap_or_default();
    if lobby.find(&key).is_some()
        && let Some(json) = lobby.review(page, language).await
    {
        return ([(header::CONTENT_TYPE, "application/json")], json).into_response();
    }
    not_found(language)
}

async fn connect(
    State(lobby): State<Arc<Lobby>>,
    Path(key): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    match (lobby.find(&key), upgrade) {
        (None, _) => not_found(Language::ENGLISH),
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
