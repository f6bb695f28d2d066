"""What a heading hints at in a log. A hint fills in a suggestion, which the user is always shown."""

import re

from clusterval.data.columns import Column

# Each is searched for in the heading's words, in lower case: "InvoiceNo" is "invoice no".
HINTS = {
    "customer": r"cust|client|member|user|buyer|shopper|household|account|donor|patient|card|mail"
    r"|고객|회원|구매자|주문자|사용자",
    "date": r"date|time|\b(day|dt|ts|month)\b|일자|일시|날짜|시각|[년연]월|(주문|구매|결제|거래|판매|방문|이용)일",
    "order": r"order|invoice|receipt|transaction|basket|\b(bill|trans|txn|ticket|tid)\b"
    r"|주문|영수증|거래|전표|결제 ?번호",
    "number": r"(id|no|nr|num|number|code|key|ref|번호|코드)$|^(order|invoice|receipt|transaction|basket|영수증|전표)$",
    "product": r"product|item|sku|stock|article|line|상품|제품|품목",
    "amount": r"amount|amt|total|sales|revenue|spen[dt]|paid|payment|value|money|금액|매출|[매제문]액|합계|총액",
    "price": r"price|unit (cost|value|amount)|단가|가격|판매가|정가",
    "quantity": r"quant|qty|units|수량|개수",
    "refund": r"refund|return|charge ?back|cancel|\bvoid|환불|반품|취소",
    "remark": r"\b(note|remark|comment|memo)s?\b|비고|메모|적요|특이 ?사항",
    "adjustment": r"discount|tax|\bvat\b|ship|freight|fee|coupon|point|refund"
    r"|return|cancel|할인|세액|부가세|배송|쿠폰|적립|포인트|환불|반품|취소",
}


def hints(kind: str, column: Column) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", f"{column.label or column.name}")
    words = " ".join(re.findall(r"[^\W_]+", spaced)).lower()
    return bool(re.search(HINTS[kind], words))


def names_an_order(column: Column) -> bool:
    return hints("order", column) and hints("number", column) and not hints("customer", column)
